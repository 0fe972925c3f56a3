"""Whether drawings can be told apart with their colour taken away."""

from io import BytesIO
from itertools import combinations
from math import comb

from PIL import Image, ImageChops, ImageOps

SIDE = 44
LEAST_DIFFERENCE = 0.08

SHOW = """(root, samples) => root.insertAdjacentHTML('afterbegin', `<div id="samples">${samples}</div>`)"""
STYLE = f"""#samples {{ position: fixed; top: 0; left: 0; z-index: 9999; display: flex; background: #fff }}
#samples svg {{ display: block; width: {SIDE}px; height: {SIDE}px }}"""


def assert_told_apart_by_shape(guide, samples, give_one_shape):
    """Draws the samples inside `guide`. Once a script gives their `use`s one shape, they must match."""
    page = guide.page
    page.add_style_tag(content=STYLE)
    guide.evaluate(SHOW, "".join(samples))
    apart = differences(page)
    assert len(apart) == comb(len(samples), 2)
    assert min(apart) > 2 * LEAST_DIFFERENCE

    page.locator("#samples use").evaluate_all(give_one_shape)
    assert max(differences(page)) < LEAST_DIFFERENCE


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
