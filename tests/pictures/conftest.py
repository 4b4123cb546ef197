import pytest

from bot.pictures.canvas import Canvas


@pytest.fixture
def written(monkeypatch):
    """Every text that is put on a canvas, with its place, size and the canvas's width."""
    found, text = [], Canvas.text

    def record(canvas, at, words, size, *more, **named):
        found.append((words, at, size, canvas.width))
        text(canvas, at, words, size, *more, **named)

    monkeypatch.setattr(Canvas, "text", record)
    return found


@pytest.fixture
def words(written):
    return lambda: [text.replace("\u00a0", " ") for text, *_ in written if text]
