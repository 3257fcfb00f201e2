"""A dot plot of ratios as SVG: a row for each label, a panel for each measure, and a mark for each series."""

from html import escape
from math import ceil, floor

LEFT, TOP, ROW, PANEL, GAP = 190, 64, 14, 210, 30
COLOURS = ("#1f6fb5", "#d9730d")


def _text(x, y, words, anchor="middle", weight="normal"):
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" font-weight="{weight}">{escape(words)}</text>'


def _mark(x, y, series):
    """A disc, then a ring, so that both show where they coincide."""
    look = f'r="5" fill="none" stroke="{COLOURS[1]}" stroke-width="1.5"' if series else f'r="3" fill="{COLOURS[0]}"'
    return f'<circle cx="{x:.1f}" cy="{y}" {look}/>'


def _panel(left, title, rows):
    ratios = [1, *(ratio for row in rows for ratio in row)]
    low, high, bottom = floor(min(ratios) * 10), ceil(max(ratios) * 10), TOP + ROW * len(rows)

    def x(ratio):
        return left + PANEL * (ratio * 10 - low) / max(1, high - low)

    yield _text(left + PANEL / 2, TOP - 16, title, weight="bold")
    for tenth in range(low, high + 1):
        colour = "#222" if tenth == 10 else "#ddd"
        yield f'<path d="M{x(tenth / 10):.1f} {TOP - 8}V{bottom}" stroke="{colour}"/>'
        if high - low < 8 or tenth % 2 == 0:
            yield _text(x(tenth / 10), bottom + 14, f"{tenth / 10:.1f}")
    for n, row in enumerate(rows):
        y = TOP + ROW * n
        yield f'<path d="M{x(1):.1f} {y}H{x(row[0]):.1f}" stroke="{COLOURS[0]}"/>'
        yield from (_mark(x(ratio), y, series) for series, ratio in enumerate(row))


def chart(title, labels, series, panels):
    """`panels` maps each title to its rows, and a row holds one ratio for each of two series."""
    width, height = LEFT + len(panels) * (PANEL + GAP), TOP + ROW * len(labels) + 26
    parts = [f"<title>{escape(title)}</title>", '<rect width="100%" height="100%" fill="#fff"/>']
    parts.append(_text(10, 20, title, "start", "bold"))
    for n, name in enumerate(series):
        parts += [_mark(width - 130 + 60 * n, 16, n), _text(width - 120 + 60 * n, 20, name, "start")]
    parts += [_text(LEFT - 16, TOP + ROW * n + 4, label, "end") for n, label in enumerate(labels)]
    for n, (name, rows) in enumerate(panels.items()):
        parts += _panel(LEFT + n * (PANEL + GAP), name, rows)
    font = 'font-family="sans-serif" font-size="11"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>'
    return "\n".join([head, *parts, "</svg>", ""])
