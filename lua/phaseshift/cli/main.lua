#!/usr/bin/env lua
os.exit(require("phaseshift.cli").main(arg))
