# Converts a folder of art again only when something in it has changed.
cmake_minimum_required(VERSION 3.20)
project(sprites NONE)

find_program(PHASESHIFT phaseshift REQUIRED)
set(ART "${CMAKE_CURRENT_SOURCE_DIR}/../art" CACHE PATH "The folder of art")

add_custom_command(
  OUTPUT sprites.asm
  COMMAND "${PHASESHIFT}" convert "${ART}" -t spectrum -o sprites.asm --depfile sprites.d --quiet
  DEPFILE sprites.d
  VERBATIM)
add_custom_target(sprites ALL DEPENDS sprites.asm)
