"""Ways for a test to look at a picture."""

from io import BytesIO

from PIL import Image, ImageColor


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"])


def area_of(colour, png):
    """How many pixels have exactly this colour."""
    areas = {pixel: count for count, pixel in opened(png).convert("RGB").getcolors(1 << 20)}
    return areas.get(ImageColor.getrgb(colour), 0)
