"""Middleware that runs inside vLLM, whose environment may hold nothing of Sparring.

vLLM checks its key on /v1 only. That leaves /invocations, /sleep and the other routes of its development mode
open to everyone on the machine: https://docs.vllm.ai/en/stable/usage/security/
"""

import os
import secrets
from typing import Any


class RequireKey:
    def __init__(self, app: Any) -> None:
        self._app = app
        self._expected = f"Bearer {os.environ['VLLM_API_KEY']}".encode()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        given = dict(scope.get("headers", ())).get(b"authorization", b"")
        if scope["type"] == "lifespan" or secrets.compare_digest(given, self._expected):
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await send({"type": "http.response.start", "status": 401, "headers": []})
            await send({"type": "http.response.body", "body": b""})
        else:
            await send({"type": "websocket.close"})
