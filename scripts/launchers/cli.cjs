#!/usr/bin/env node
const args = process.argv.slice(2);
void require("./load.cjs")(args[0] === "check" ? "check" : "whole").main(args);
