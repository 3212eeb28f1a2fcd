import json
import subprocess
from pathlib import Path

from pennyfalls.config.rules_source import rules_source


def call(name, *args, target="game", hold=None):
    return {"target": target, "name": name, "args": args} | ({"hold": hold} if hold else {})


def read(name, target="game"):
    return {"target": target, "name": name}


def on_micropython(config, seed, requests):
    """Start a game on the page's interpreter, and return the value of each request."""
    rules = config.values.RULES
    names = {"module": rules.__module__, "name": rules.__name__}
    start = call("new_game", names, config.values.settings(), str(seed), target="root", hold="game")
    job = {
        "source": rules_source(rules.__module__),
        "requests": [json.dumps(request, ensure_ascii=False) for request in (start, *requests)],
    }
    script = Path(__file__).with_suffix(".mjs")
    done = subprocess.run(["node", script], input=json.dumps(job).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return [reply.get("value", reply) for reply in json.loads(done.stdout)[1:]]
