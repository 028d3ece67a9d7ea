-- The compiled kinds, from the smallest to the fastest.
return {
  names = { "compact", "align2", "align4", "fast" },
  ---How many Y alignments of each phase have a routine of their own.
  ---@type table<string, integer>
  alignments = { compact = 1, align2 = 2, align4 = 4, fast = 8 },
}
