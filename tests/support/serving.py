import threading
from contextlib import contextmanager

import uvicorn

from pennyfalls.site.network import listen


@contextmanager
def serving(app):
    """Serve an ASGI app on a free loopback port, and yield its address."""
    with listen(0, lan=False) as listener:
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
