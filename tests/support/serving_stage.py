"""A stage that needs one server on an imagined GPU, then ends as its argument says: done, fail or hold."""

import sys
import time
from pathlib import Path

from sparring.config.params import EngineParams
from sparring.engines.vllm import machine
from sparring.engines.vllm.placement import Demand, Device, Model
from sparring.engines.vllm.pool import Pool
from sparring.process.errors import SparringError
from support.serving import GB, pin

machine.find_gpus = lambda *_: {0: ("uuid-0", Device("GPU 0", 85 * GB, 85 * GB))}
model = Model(pin("llama"), ("defender",), 0, 16 * GB, 4096)
pool = Pool(
    EngineParams(backend="vllm", device="cuda", dtype="auto", batch_size=1, context_tokens=4096), Path("logs")
)
try:
    pool.serve(Demand([model]), model.pin, 4096).client().cards()
    if sys.argv[1] == "hold":
        Path("holding").touch()
        time.sleep(600)
    sys.exit(sys.argv[1] == "fail")
except SparringError as error:
    sys.exit(error.message)
finally:
    pool.close()
