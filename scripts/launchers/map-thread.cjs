const { load, tune } = require("./load.cjs");

tune();
load().mapThread();
