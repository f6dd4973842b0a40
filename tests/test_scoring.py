import pytest
import torch
import transformers

from popperly.errors import InputError
from popperly.models.local import LocalModel, pooled, scoring
from popperly.models.local.packing import QuantizedLinear
from test_local_models import STORIES, answers, ask

pytestmark = pytest.mark.slow

ENDINGS = (" son.", " son-in-law.", " sister.", " grandson.", " grandmother.")
CANDIDATES = ((" Ann is Bob's", ENDINGS), (" Ann is Cal's", ENDINGS), (" Bob is Ann's", ENDINGS))


def scored(story):
    return ask(story, prefix="-", candidates=CANDIDATES)


def plain_scores(folder, request):
    """One whole forward pass for each candidate, summed where the candidates part ways."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    network = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    turns = [message._asdict() for message in request.messages]
    text = tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True) + "-"
    texts = [tokenizer.encode(text + head + tail) for head, tails in CANDIDATES for tail in tails]
    totals = []
    for tokens in texts:
        with torch.no_grad():
            chances = network(torch.tensor([tokens])).logits[0].log_softmax(-1)
        start = len(tokenizer.encode(text))
        forks = [
            at
            for at in range(start, len(tokens))
            if at == start or len({t[at] for t in texts if t[:at] == tokens[:at]}) > 1
        ]
        totals.append(sum(float(chances[at - 1, tokens[at]]) for at in forks))
    return totals


def totals(reply):
    return [opening + ending for opening, *endings in reply.scores for ending in endings]


@pytest.mark.parametrize("architecture", ["llama", "qwen3_5", "gemma4"])
def test_scores_are_those_of_a_pass_over_each_candidate(tiny_model, monkeypatch, architecture):
    monkeypatch.setattr(scoring, "_WORTH_A_LOOK", -1000)
    folder = tiny_model(architecture)
    requests = [scored(STORIES[0]), ask(STORIES[2]), scored(STORIES[1]), scored(STORIES[0])]
    replies = answers(LocalModel(folder, batch_size=2), requests)
    for at in (0, 2):
        assert totals(replies[at]) == pytest.approx(plain_scores(folder, requests[at]), abs=0.03)
    assert totals(replies[3]) == pytest.approx(totals(replies[0]), abs=0.03)


def test_unlikely_forks_cost_no_tokens(tiny_model, monkeypatch):
    monkeypatch.setattr(scoring, "_WORTH_A_LOOK", 0)  # random weights find every ending as likely
    (lazy,) = answers(LocalModel(tiny_model()), [scored(STORIES[0])])
    monkeypatch.setattr(scoring, "_WORTH_A_LOOK", -1000)
    (whole,) = answers(LocalModel(tiny_model()), [scored(STORIES[0])])
    assert lazy.completion_tokens < whole.completion_tokens
    assert [max(s[1:]) for s in lazy.scores] == [max(s[1:]) for s in whole.scores]


def test_forced_text_takes_no_pass_of_its_own(tiny_model, monkeypatch):
    passes, step = [], pooled.PooledDecoder.step
    monkeypatch.setattr(pooled.PooledDecoder, "step", lambda self: passes.append(1) or step(self))
    choices = ("[from 1, 2] Ann is Bob's mother.", "[from 1, 2] Ann is Bob's aunt.")
    (reply,) = answers(LocalModel(tiny_model()), [ask(STORIES[0], prefix="3.", choices=choices)])
    assert reply.text in choices
    assert reply.completion_tokens > 8
    assert len(passes) == 1


def test_a_passage_longer_than_the_context_is_refused(tiny_model):
    with pytest.raises(InputError, match="too long"):
        answers(LocalModel(tiny_model()), [scored("Ann met Bob. " * 2000)])


def test_eight_bits_survive_a_channel_that_dwarfs_the_rest():
    torch.manual_seed(0)
    weight, bias, inputs = torch.randn(48, 192), torch.randn(48), torch.randn(1, 5, 192)
    inputs[..., 7], weight[:, 7] = 60, 0
    exact = inputs @ weight.T + bias
    assert (QuantizedLinear(weight, bias)(inputs) - exact).norm() < 0.1 * exact.norm()


@pytest.mark.parametrize("rounded", ["int8", "bfloat16", "float16"])
@pytest.mark.parametrize("architecture", ["llama", "qwen3_5", "gemma4"])
def test_a_rounded_model_scores_nearly_as_a_float32_one(tiny_model, architecture, rounded):
    exact, rough = (
        answers(LocalModel(tiny_model(architecture), dtype=dtype), [scored(STORIES[0])])[0]
        for dtype in ("float32", rounded)
    )
    assert rough.scores != exact.scores or rounded == "float16"
    assert [s[0] for s in rough.scores] == pytest.approx([s[0] for s in exact.scores], abs=1.5)
