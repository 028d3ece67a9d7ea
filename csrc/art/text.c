/* The size of art in text, found in one pass and with no memory, so that limits come before parsing. */
#include "phaseshift/art.h"

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

ps_rows_measure ps_measure_rows(const char *text, size_t size) {
    ps_rows_measure found = {0};
    size_t line = 0, line_start = 0;
    for (size_t at = 0; at < size; at++) {
        if (text[at] == '\n' || text[at] == '\r') {
            line += text[at] == '\r' || at == 0 || text[at - 1] != '\r';
            line_start = at + 1;
        } else if (!is_space(text[at])) {
            if (!found.height)
                found =
                    (ps_rows_measure){.start = line_start, .indent = at - line_start, .lines_before = line};
            found.height = line - found.lines_before + 1;
            if (at >= line_start + found.indent + found.width)
                found.width = at + 1 - line_start - found.indent;
        }
    }
    return found;
}

/* The position of the quote that closes the one at `at`, or one that is past the text. */
static size_t string_end(const char *text, size_t size, size_t at) {
    for (at++; at < size && text[at] != '"'; at++)
        at += text[at] == '\\';
    return at;
}

ps_json_measure ps_measure_json(const char *text, size_t size) {
    ps_json_measure found = {.values = 1};
    size_t depth = 0, items = 0;
    for (size_t at = 0; at < size; at++) {
        char character = text[at];
        if (character == '"') {
            size_t start = at;
            at = string_end(text, size, at);
            if (depth == 1 && at < size && at - start - 1 > found.longest_string)
                found.longest_string = at - start - 1;
        } else if (character == ']' || character == '}') {
            depth -= depth > 0;
        } else if (character == '[' || character == '{' || character == ',') {
            found.values++;
            depth += character != ',';
            found.depth = depth > found.depth ? depth : found.depth;
            found.outer_items += depth == 1;
            items = depth == 1 ? 0 : items + (depth == 2);
            found.inner_items = items > found.inner_items ? items : found.inner_items;
        }
    }
    return found;
}
