std = "min"
max_line_length = 120
max_comment_line_length = false
exclude_files = { "build" }
files["spec"] = { std = "max+busted" }
files["lua/phaseshift/compat.lua"] = { std = "max" }
