/* Escapes text for forum markup. In the result, `text` displays literally and its http and https
 * URLs remain usable as links. Free the result. */
#pragma once

[[nodiscard]] char *bn_escape_markdown(const char *text);
[[nodiscard]] char *bn_escape_bbcode(const char *text);
