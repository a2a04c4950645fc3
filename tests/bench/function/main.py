"""Compares `kverdict function` with function-pythonic: time a call, time to start, and memory.

usage: main.py KVERDICT REQUEST.json

Run it with the Python that function-pythonic is installed in; the client uses that release's gRPC and messages.
Both servers get the same bytes but for `input`, in turns, over loopback and in plain text. The client sends and
receives bytes, so its own encoding is not timed.
"""

import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import grpc
from crossplane.pythonic.proto.v1 import run_function_pb2 as protocol
from google.protobuf import json_format

METHOD = "/apiextensions.fn.proto.v1.FunctionRunnerService/RunFunction"
ROUNDS = 7
WARM_UP_CALLS = 20
CALLS = 200
START_TIMEOUT_SECONDS = 120
# function-pythonic judges every resource after `compose`, so a class that composes nothing does the same job.
PYTHONIC_INPUT = {"composite": "class Composite(BaseComposite):\n    def compose(self):\n        pass\n"}
READINESS_INPUT = {"apiVersion": "kverdict.dev/v1alpha1", "kind": "Readiness"}


@dataclass
class Contender:
    """A server, and its figures from each round."""

    name: str
    command: list[str]
    request: bytes
    call_ms: list[float] = field(default_factory=list)
    start_ms: list[float] = field(default_factory=list)
    memory_mib: list[float] = field(default_factory=list)


@dataclass
class Running:
    pid: int
    call: Callable[[], bytes]


def encode(request: str, step_input: dict[str, str] | None) -> bytes:
    message = json_format.Parse(request, protocol.RunFunctionRequest())
    if step_input:
        message.input.update(step_input)
    return message.SerializeToString()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def await_port(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.001)
    sys.exit(f"{process.args} did not start")


@contextmanager
def start(contender: Contender) -> Iterator[Running]:
    """Notes the time from starting the process to its first answer."""
    port = free_port()
    command = [*contender.command, "--insecure", "--address", f"127.0.0.1:{port}"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            await_port(port, process)
            with grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:
                method = channel.unary_unary(METHOD)
                method(contender.request)
                contender.start_ms.append((time.perf_counter() - began) * 1000)
                yield Running(process.pid, lambda: method(contender.request))
        finally:
            process.terminate()


def ready_resources(answer: bytes) -> set[str]:
    response = protocol.RunFunctionResponse.FromString(answer)
    if any(result.severity == protocol.SEVERITY_FATAL for result in response.results):
        sys.exit(f"a call failed: {response.results}")
    return {name for name, resource in response.desired.resources.items() if resource.ready == protocol.READY_TRUE}


def median_call_ms(server: Running) -> float:
    times = []
    for _ in range(WARM_UP_CALLS + CALLS):
        began = time.perf_counter()
        server.call()
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times[WARM_UP_CALLS:])


def peak_memory_mib(pid: int) -> float:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def run_round(contenders: list[Contender]) -> list[set[str]]:
    with ExitStack() as stack:
        servers = [stack.enter_context(start(contender)) for contender in contenders]
        for contender, server in zip(contenders, servers, strict=True):
            contender.call_ms.append(median_call_ms(server))
            contender.memory_mib.append(peak_memory_mib(server.pid))
        return [ready_resources(server.call()) for server in servers]


def compare(what: str, unit: str, ours: list[float], theirs: list[float]) -> None:
    ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
    figures = f"{statistics.median(ours):8.2f} {unit:3} against {statistics.median(theirs):8.2f} {unit:3}"
    print(f"  {what:16}{figures}  {statistics.median(ratios):6.1f}x ({min(ratios):.1f} to {max(ratios):.1f})")


def main(kverdict: str, request_file: str) -> None:
    request = Path(request_file).read_text(encoding="utf-8")
    peer = [str(Path(sys.executable).with_name("function-pythonic")), "grpc"]
    pythonic = Contender("function-pythonic", peer, encode(request, PYTHONIC_INPUT))
    drop_in = Contender("kverdict with no input", [kverdict, "function"], encode(request, None))
    readiness = Contender("kverdict with a Readiness input", [kverdict, "function"], encode(request, READINESS_INPUT))
    for _ in range(ROUNDS):
        theirs, ours, by_status = run_round([pythonic, drop_in, readiness])
        if not ours or ours != theirs:
            sys.exit(f"the two disagree on: {sorted(ours ^ theirs)}")

    print(f"function: medians of {ROUNDS} rounds, against {pythonic.name}")
    for contender, ready in [(drop_in, f"the same {len(ours)}"), (readiness, len(by_status))]:
        print(f"{contender.name} ({ready} resources ready)")
        compare("a call", "ms", contender.call_ms, pythonic.call_ms)
        compare("start to answer", "ms", contender.start_ms, pythonic.start_ms)
        compare("peak memory", "MiB", contender.memory_mib, pythonic.memory_mib)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
