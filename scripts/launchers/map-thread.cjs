const { load, shareCores, tune } = require("./load.cjs");

tune();
const { mapThread } = load();
shareCores();
mapThread();
