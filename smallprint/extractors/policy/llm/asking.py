"""Asks many questions at once: from the cache where it can, and a second time where a reply is unusable."""

import queue
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from smallprint.extractors.policy.llm.cache import ReplyCache
from smallprint.extractors.policy.llm.endpoint import Endpoint, Usage
from smallprint.extractors.policy.llm.prompts import Message, prompt
from smallprint.extractors.policy.llm.replies import MalformedReplyError

if TYPE_CHECKING:
    from smallprint.extractors.policy.llm.client import Client

Answer = TypeVar("Answer")
Progress = Callable[[Usage], None]


@dataclass(frozen=True)
class LlmQuestion(Generic[Answer]):
    messages: Sequence[Message]
    parse: Callable[[str], Answer]  # raises MalformedReplyError


class Unanswered(NamedTuple):
    cause: str


class Asker:
    """`progress` is called in the caller's thread, after each answer. After an exception, make a new one."""

    def __init__(self, endpoint: Endpoint, progress: Progress | None = None) -> None:
        self.endpoint = endpoint
        self.usage = Usage()
        self._progress = progress
        self._cache = ReplyCache()
        self._stop = threading.Event()
        self._client: Client | None = None

    def close(self) -> None:
        self._stop.set()
        if self._client:
            self._client.close()

    def ask(self, questions: Sequence[LlmQuestion[Answer]]) -> list[Answer | Unanswered]:
        """Raises `EndpointError` if the endpoint is down or refuses the key."""
        self.usage += Usage(questions=len(questions))
        answers: dict[int, Answer | Unanswered] = {}
        for number, question in enumerate(questions):
            if (reply := self._cache.get(self._identity(question))) is not None:
                with suppress(MalformedReplyError):
                    answers[number] = question.parse(reply)
        self._spend(Usage(answered=len(answers), cached=len(answers)))
        if missing := {number: question for number, question in enumerate(questions) if number not in answers}:
            answers |= self._ask_aside(missing)
        return [answers[number] for number in range(len(questions))]

    def _ask_aside(self, questions: Mapping[int, LlmQuestion[Answer]]) -> dict[int, Answer | Unanswered]:
        """On daemon threads, since Ctrl-C must not wait for a slow model."""
        from smallprint.extractors.policy.llm.client import Client

        client = self._client = self._client or Client(self.endpoint, self._stop)
        waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
        finished: queue.SimpleQueue[tuple[int, Answer | Unanswered, Usage] | Exception] = queue.SimpleQueue()
        for number in questions:
            waiting.put(number)

        def work() -> None:
            try:
                while True:
                    number = waiting.get_nowait()
                    finished.put((number, *self._answer(questions[number], client)))
            except queue.Empty:
                pass
            except Exception as error:
                finished.put(error)

        answers = {}
        try:
            for _ in range(min(self.endpoint.concurrency, len(questions))):
                threading.Thread(target=work, daemon=True).start()
            for _ in questions:
                if isinstance(result := finished.get(), Exception):
                    raise result
                answers[result[0]] = result[1]
                self._spend(result[2])
        except BaseException:
            self._stop.set()
            raise
        return answers

    def _answer(self, question: LlmQuestion[Answer], client: "Client") -> tuple[Answer | Unanswered, Usage]:
        """At temperature 0 the same request gets the same reply, so the second try has a reminder or more room."""
        from smallprint.extractors.policy.llm.client import RejectedError

        *earlier, last = messages = question.messages
        room, usage, cause = self.endpoint.max_tokens, Usage(answered=1), ""
        for _ in range(2):
            try:
                reply = client.complete(messages, room)
            except RejectedError as refusal:
                return Unanswered(str(refusal)), usage
            usage += Usage(requests=1, prompt_tokens=reply.prompt_tokens, completion_tokens=reply.completion_tokens)
            if reply.is_cut_off:
                cause, room = f"the reply was cut off at {room:,} tokens", 2 * room
                continue
            try:
                answer = question.parse(reply.text)
            except MalformedReplyError as error:
                cause = str(error)
                messages = [*earlier, {"role": "user", "content": f"{last['content']}\n\n{prompt('reminder')}"}]
                continue
            self._cache.put(self._identity(question), reply.text)
            return answer, usage
        return Unanswered(cause), usage

    def _identity(self, question: LlmQuestion[Answer]) -> object:
        return [self.endpoint.url, self.endpoint.model, question.messages]

    def _spend(self, usage: Usage) -> None:
        self.usage += usage
        if self._progress:
            self._progress(self.usage)
