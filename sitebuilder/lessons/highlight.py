"""Python source as lines of HTML, in the few colours that the style sheet has."""

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Token

STYLES = {
    Token.Comment: "comment",
    Token.String.Doc: "comment",
    Token.String: "literal",
    Token.Number: "literal",
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Name.Decorator: "keyword",
    Token.Name.Class: "defined",
    Token.Name.Function: "defined",
}


def highlighted_lines(code: str) -> list[Markup]:
    """One piece of HTML for each line. No tag spans two lines, so each can be linked to and numbered."""
    lines = [""]
    for token, text in PythonLexer(stripnl=False).get_tokens(code.rstrip()):
        style = next((STYLES[family] for family in STYLES if family in token.split()), None)
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append("")
            lines[-1] += (
                f'<span class="{style}">{escape(piece)}</span>' if style and piece else str(escape(piece))
            )
    return [Markup(line) for line in lines[:-1]]
