"""The few SVG shapes that the wiring pictures use. Points are complex numbers."""

INK = "#1f2933"


def number(value: float) -> str:
    return f"{round(value, 3):g}"


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def tag(name: str, content: str = "", **attributes: float | str) -> str:
    pairs = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{content}</{name}>" if content else f"<{name}{pairs}/>"


def line(points: list[complex], colour: str, width: float, **style: str) -> str:
    """Its corners are rounded, as a wire's are."""

    def towards(corner: complex, point: complex) -> complex:
        return corner + (point - corner) * min(0.5, 0.9 / abs(point - corner))

    path = f"M{pair(points[0])}"
    for before, corner, after in zip(points, points[1:], points[2:]):
        path += f"L{pair(towards(corner, before))}Q{pair(corner)} {pair(towards(corner, after))}"
    path += f"L{pair(points[-1])}"
    return tag("path", "", d=path, stroke=colour, stroke_width=width, **style)


def dots(start: complex, count: int, colour: str, width: float) -> str:
    """A row of dots, one unit apart."""
    return line([start, start + count - 0.5], colour, width, stroke_dasharray="0.001 0.999")


def polygon(points: list[complex], fill: str) -> str:
    return tag("polygon", points=" ".join(map(pair, points)), fill=fill)


def disc(centre: complex, radius: float, fill: str, edge: str = "none") -> str:
    return tag("circle", cx=centre.real, cy=centre.imag, r=radius, fill=fill, stroke=edge)


def box(centre: complex, size: complex, fill: str, edge: str = "none", corner: float = 0.3) -> str:
    low = centre - size / 2
    return tag(
        "rect", x=low.real, y=low.imag, width=size.real, height=size.imag, rx=corner, fill=fill,
        stroke=edge,
    )


def text(
    words: str, spot: complex, size: float, colour: str = INK, anchor: str = "middle", turn: int = 0
) -> str:
    # Renderers space tiny type badly, so it is set large and scaled down.
    place = f"translate({pair(spot)}) scale({size / 20:g})" + (f" rotate({turn})" if turn else "")
    return tag("text", words, y=7, transform=place, fill=colour, text_anchor=anchor)


def document(title: str, shapes: list[str], low: complex, high: complex, unit_mm: float) -> str:
    """It brings its own white paper, for dark pages, and prints at its true size."""
    size = high - low
    body = ["", tag("title", title), box((low + high) / 2, size, "#fff"), *shapes, ""]
    return tag(
        "svg", "\n".join(body), xmlns="http://www.w3.org/2000/svg",
        width=f"{number(size.real * unit_mm)}mm", height=f"{number(size.imag * unit_mm)}mm",
        viewBox=f"{pair(low)} {pair(size)}", fill="none", stroke_width=0.07, stroke_linecap="round",
        font_family="Helvetica, Arial, sans-serif", font_size=20, font_weight="bold",
    ) + "\n"
