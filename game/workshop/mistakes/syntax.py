"""Advice on code that Python cannot read."""

import keyword
import re
import unicodedata

from game.workshop.mistakes.matching import Advice, Rule, closest, mixed_alphabets
from game.workshop.mistakes.scene import Scene

CURLY_QUOTES = "“”‘’„«»「」『』"
PLAIN_SIGNS = dict(zip("。、【】《》–—−×÷", ".,[]<>---*/", strict=True)) | {"≤": "<=", "≥": ">=", "≠": "!="}
FOREIGN_SPELLINGS = {
    r"&&": "and",
    r"\|\|": "or",
    r"!(?!=)": "not",
    r"===": "==",
    r"<>": "!=",
    r"=>": ">=",
    r"=<": "<=",
    r"\+\+": "+= 1",
    r"--(?=\s*;?$)": "-= 1",
    r"^else\s+if\b|^elseif\b|^elsif\b": "elif",
    r"^function(?=\s+\w)": "def",
    r"^//": "#",
}
STRING_OR_COMMENT = re.compile(r"""(["'])(?:\\.|(?!\1).)*\1|#.*""")
INNERMOST_BRACKETS = re.compile(r"(?<=\w)\([^()]*\)")


def _code(scene: Scene) -> str:
    """The line, with nothing in its strings and no comment."""
    text = scene.spot.text[:500] if scene.spot else ""
    return STRING_OR_COMMENT.sub(lambda match: '""' if match[1] else "", text).strip()


def _odd_character(_: Scene, code: str) -> Advice:
    sign = chr(int(code, 16))
    if sign in CURLY_QUOTES:
        return "curly_quote", {"sign": sign}
    if not sign.isprintable():
        return "invisible_character", {"code": f"U+{code}"}
    plain = PLAIN_SIGNS.get(sign) or unicodedata.normalize("NFKC", sign)
    if not plain.isascii() or plain.isalnum():
        return "odd_character", {"sign": sign}
    is_wide = unicodedata.east_asian_width(sign) in "FW"
    return "wide_punctuation" if is_wide else "foreign_spelling", {"sign": sign, "plain": plain}


def _unclosed_string(scene: Scene) -> Advice:
    last = re.search(f"[{CURLY_QUOTES}](?=[\\s),:）]*$)", scene.spot.text[:500] if scene.spot else "")
    return ("curly_quote", {"sign": last[0]}) if last else ("unclosed_string", {})


def _foreign_spelling(scene: Scene) -> Advice | None:
    for pattern, plain in FOREIGN_SPELLINGS.items():
        if match := re.search(pattern, _code(scene)):
            return "foreign_spelling", {"sign": match[0], "plain": plain}
    return None


def _single_equals(scene: Scene) -> Advice | None:
    condition = INNERMOST_BRACKETS.sub("", _code(scene))
    is_meant = re.match(r"(if|elif|while|assert|return)\b[^:]*(?<![=!<>+*/-])=(?!=)", condition)
    return ("single_equals", {}) if is_meant else None


def _first_word(scene: Scene) -> Advice | None:
    code = _code(scene)
    if (match := re.match(r"(\w+)\s*=(?!=)", code)) and keyword.iskeyword(match[1]):
        return "keyword_as_name", {"name": match[1]}
    if re.match(r"else\s+[^\s:]", code):
        return "else_condition", {}
    if match := re.match(r"(else|elif|except|finally)\b.*:$", code):
        is_at_word = scene.spot is not None and not scene.spot.text[: scene.spot.start].strip()
        return ("stray_branch", {"word": match[1]}) if is_at_word else None
    if (match := re.match(r"(\w+)(\s+[\w\"]|\s*:$)", code)) and not keyword.iskeyword(match[1]):
        word, near = match[1], closest(match[1], keyword.kwlist)
        return mixed_alphabets(word, keyword.kwlist) or (
            ("misspelt_keyword", {"name": word, "near": near}) if near else None
        )
    return None


def _missing_colon(scene: Scene) -> Advice | None:
    code = _code(scene)
    begins_block = re.match(
        r"(if|elif|else|for|while|def|class|try|except|finally|with)\b[^:]*[\w)\]\"]$", code
    )
    is_at_end = scene.spot is not None and scene.spot.end >= len(scene.spot.text.partition("#")[0].rstrip())
    return ("missing_colon", {}) if begins_block and is_at_end else None


RULES = [
    Rule(TabError, "", "tabs"),
    Rule(IndentationError, "expected an indented block", "needs_indent"),
    Rule(IndentationError, "unexpected indent", "extra_indent"),
    Rule(IndentationError, "", "uneven_indent"),
    Rule(SyntaxError, r"invalid (?:non-printable )?character .*U\+(?P<code>\w+)", _odd_character),
    Rule(SyntaxError, "unterminated triple-quoted", "unclosed_long_string"),
    Rule(SyntaxError, "unterminated (?:f-)?string", _unclosed_string),
    Rule(SyntaxError, "'(?P<bracket>.)' was never closed", "unclosed_bracket"),
    Rule(SyntaxError, "unmatched '(?P<bracket>.)'", "extra_bracket"),
    Rule(
        SyntaxError, "'(?P<closing>.)' does not match opening parenthesis '(?P<opening>.)'", "wrong_bracket"
    ),
    Rule(SyntaxError, "Missing parentheses in call to 'print'", "print_brackets"),
    Rule(SyntaxError, "unicodeescape", "backslash"),
    Rule(SyntaxError, "invalid decimal literal", "digit_first"),
    Rule(SyntaxError, "'(?P<word>return|yield)' outside function", "outside_function"),
    Rule(SyntaxError, "'(?P<word>break|continue)' (?:outside|not properly in) loop", "outside_loop"),
    Rule(SyntaxError, "", _foreign_spelling),
    Rule(SyntaxError, "", _single_equals),
    Rule(SyntaxError, "", _first_word),
    Rule(SyntaxError, "expected ':'", "missing_colon"),
    Rule(SyntaxError, "forgot a comma", "missing_comma"),
    Rule(SyntaxError, "cannot assign to", "cannot_assign"),
    Rule(SyntaxError, "Maybe you meant '=='", "single_equals"),
    Rule(SyntaxError, "^invalid syntax$", _missing_colon),
    Rule(SyntaxError, "^invalid syntax$", "syntax"),
]
