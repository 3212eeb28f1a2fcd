from typing import NamedTuple


class Line(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None

    def markdown(self) -> str:
        verdict = {True: "", False: " **Missed.**", None: ""}[self.met]
        return f"| {self.measure} | {self.result} | {self.target}{verdict} |"
