"""How results show themselves: as text with `print`, and as a table in a notebook."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from popperly.cli import show
from popperly.steps import Judged
from popperly.text.vocabulary import Vocabulary


class Section(NamedTuple):
    title: str
    steps: list[Judged]


class Displayed(ABC):
    @abstractmethod
    def _view(self) -> tuple[list[Section], str, Vocabulary]:
        """The traces, the line that ends them, and the words for their patches."""

    def __str__(self) -> str:
        sections, ending, vocabulary = self._view()
        lines: list[str] = []
        for title, steps in sections:
            lines += [f"== {title}"] if title else []
            lines += show.step_lines(steps, vocabulary)
        return show.printable("\n".join([*lines, ending]))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        """What IPython shows where it cannot show HTML."""
        return {"text/plain": str(self)}

    def _repr_html_(self) -> str:
        from popperly.report.templating import environment

        sections, ending, vocabulary = self._view()
        template = environment().get_template("notebook.html")
        return template.render(sections=sections, ending=ending, sentence=vocabulary.sentence)
