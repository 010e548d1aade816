"""A corpus that every Python has: the reference text behind `help()`, about 64,000 words."""

from pydoc_data.topics import topics


def documents() -> dict[str, str]:
    """Texts by topic. A text that several topics share is there once."""
    first_topic = {text: topic for topic, text in sorted(topics.items(), reverse=True)}
    return dict(sorted((topic, text) for text, topic in first_topic.items()))


def texts() -> list[str]:
    return list(documents().values())
