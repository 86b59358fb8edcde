"""Checks on the compiled device code that need no GPU.

Usage: device_code_test.py NVCC PTX_FOLDER
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NVCC, PTX_FOLDER = sys.argv[1], Path(sys.argv[2])

# Fused, approximate or flushed arithmetic; and add, sub and mul with no rounding mode, which the driver may fuse.
INEXACT = re.compile(
    r"\b(?:fma\.\S*f(?:32|64)|mad\.\S*f(?:32|64)|(?:add|sub|mul)\.f(?:32|64)|\S+\.(?:approx|full|ftz)\S*)"
)


def nvcc(source, *options):
    with tempfile.TemporaryDirectory() as folder:
        file, output = Path(folder) / "probe.cu", Path(folder) / "probe.out"
        file.write_text(source)
        command = [NVCC, "-std=c++20", f"-I{ROOT}", "-o", output, *options, file]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        return result, output.read_text(errors="replace") if output.exists() else ""


class DeviceCode(unittest.TestCase):
    def test_the_step_uses_only_exactly_rounded_arithmetic(self):
        ptx = "".join(file.read_text() for file in PTX_FOLDER.glob("*.ptx"))
        self.assertIn("Sense", ptx)
        self.assertIn("mul.rn.f32", ptx)
        self.assertEqual(set(INEXACT.findall(ptx)), set())

    def test_that_check_sees_a_contracted_multiply_add(self):
        _, ptx = nvcc("__global__ void f(float* x) { x[0] = x[1] * x[2] + x[3]; }", "-ptx")
        self.assertEqual(INEXACT.findall(ptx), ["fma.rn.f32"])

    def test_host_code_cannot_index_device_memory(self):
        source = '#include "cuda/runtime.cuh"\nint peek(everstreet::cuda::DeviceSpan<int> span) { return span[0]; }'
        compiled, _ = nvcc(source, "-c")
        self.assertNotEqual(compiled.returncode, 0)
        self.assertIn("calling a __device__ function", compiled.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
