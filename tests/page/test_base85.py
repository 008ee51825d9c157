"""The page reads what the builder packs into the single file."""

import json
import random
import subprocess

from sitebuilder.project import WEB
from sitebuilder.targets.single_file import to_base85
from sitebuilder.toolchain import node

READ = """
const { fromBase85 } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(process.argv[2]).map((text) => [...fromBase85(text)])));
"""


def test_every_length_and_byte_comes_back():
    dice = random.Random(1)
    samples = [bytes([fill]) * length for fill in (0, 255) for length in range(9)]
    samples += [dice.randbytes(length) for length in range(500, 505)]
    texts = [to_base85(sample).decode() for sample in samples]
    assert not set("".join(texts)) & set('<"\\')
    module = (WEB / "js/common/base85.js").as_uri()
    command = [node.find_program("node"), "--input-type=module", "-e", READ, module, json.dumps(texts)]
    assert [bytes(each) for each in json.loads(subprocess.check_output(command))] == samples
