from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps

from rules.haul.content import CARGOES
from ui.art.emblems import EMBLEM_PATHS
from ui.haul.art.symbols import icon, use

# Each sample is drawn by the page's own symbols and styles. A truck is cut down to the side of its box.
TRUCKS = [
    f'<svg class="seat-{colour}" viewBox="-20 -14 22 22">{use(f"truck-{colour}")}</svg>'
    for colour in range(len(EMBLEM_PATHS))
]
CARDS = [f'<div class="{cargo}" style="background:var(--cargo)">{icon(cargo)}</div>' for cargo in CARGOES]
SIDE = 44
LEAST_DIFFERENCE = 0.08

SHOW = """(root, samples) => root.insertAdjacentHTML('afterbegin', `<div id="samples">${samples}</div>`)"""
STYLE = f"""#samples {{ position: fixed; top: 0; left: 0; z-index: 9999; display: flex; background: #fff }}
#samples svg {{ display: block; width: {SIDE}px; height: {SIDE}px }}"""
ONE_SHAPE = """uses => uses.forEach(use => {
    const own = document.querySelector(use.getAttribute('href'));
    const first = document.querySelector(uses[0].getAttribute('href'));
    (own.lastElementChild ?? own).setAttribute('d', (first.lastElementChild ?? first).getAttribute('d'));
})"""


def shapes(page):
    """Each sample in black and white: whatever stands out from its background, lighter or darker."""
    grey = Image.open(BytesIO(page.locator("#samples").screenshot())).convert("L")
    for left in range(0, grey.width, SIDE):
        sample = grey.crop((left, 0, left + SIDE, SIDE))
        contrast = ImageChops.difference(sample, Image.new("L", sample.size, sample.getpixel((1, 1))))
        assert contrast.getextrema()[1] > 80
        yield ImageOps.autocontrast(contrast).point(lambda level: 255 * (level > 127))


def differences(page):
    """For each pair of samples, the share of their shapes that only one of them covers."""
    return [
        ImageChops.difference(*pair).histogram()[255] / ImageChops.lighter(*pair).histogram()[255]
        for pair in combinations(shapes(page), 2)
    ]


@pytest.mark.parametrize("samples", [TRUCKS, CARDS], ids=["owners", "cargoes"])
def test_in_greyscale_they_are_told_apart_by_shape(devices, samples):
    page = devices.open("/rules/haul")
    page.add_style_tag(content=STYLE)
    page.locator(".haul-guide").evaluate(SHOW, "".join(samples))
    apart = differences(page)
    assert len(apart) == 10
    assert min(apart) > 2 * LEAST_DIFFERENCE

    page.locator("#samples use").evaluate_all(ONE_SHAPE)
    assert max(differences(page)) < LEAST_DIFFERENCE
