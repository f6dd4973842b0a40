"""The architectures of the paper's local models, with tiny random weights."""

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from popperly import paths

TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)
SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 16,
    "max_position_embeddings": 4096,
    "initializer_range": 0.3,
    "eos_token_id": 1,
}

# The heads, windows and order of layers of Llama 3.2 3B, Qwen 3.5 4B and Gemma 4 E4B.
PUBLISHED = {
    "llama": {"num_attention_heads": 24, "num_key_value_heads": 8, "head_dim": 128},
    "qwen3_5": {
        "num_hidden_layers": 4,
        "layer_types": ["linear_attention"] * 3 + ["full_attention"],
        "num_attention_heads": 16,
        "num_key_value_heads": 4,
        "head_dim": 256,
        "linear_key_head_dim": 128,
        "linear_value_head_dim": 128,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 32,
    },
    "gemma4": {
        "num_hidden_layers": 8,
        "layer_types": ["sliding_attention"] * 5
        + ["full_attention", "sliding_attention", "full_attention"],
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "global_head_dim": 512,
        "sliding_window": 512,
        "final_logit_softcapping": 30.0,
    },
}


def _tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=700,
        special_tokens=["<|start|>", "<|end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    files = [*sorted(paths.PROMPTS.glob("*.txt")), paths.ROOT / "bk/kinship/examples.jsonl"]
    tokenizer.train([str(file) for file in files], trainer)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|end|>", chat_template=TEMPLATE
    )


def _network(architecture, sizes, shapes):
    """Qwen 3.5 and Gemma 4 are published with a vision tower beside the text model."""
    vision = {"hidden_size": 16, "intermediate_size": 16}
    if architecture == "qwen3_5":
        text = sizes | {
            "layer_types": ["linear_attention", "full_attention"],
            "linear_key_head_dim": 8,
            "linear_value_head_dim": 8,
            "linear_num_key_heads": 2,
            "linear_num_value_heads": 2,
        }
        vision |= {"depth": 1, "num_heads": 2, "out_hidden_size": (sizes | shapes)["hidden_size"]}
        config = transformers.Qwen3_5Config(text_config=text | shapes, vision_config=vision)
        return transformers.Qwen3_5ForConditionalGeneration(config)
    if architecture == "gemma4":
        text = sizes | {
            "num_hidden_layers": 4,
            "layer_types": ["sliding_attention", "full_attention"] * 2,
            "num_kv_shared_layers": 2,
            "sliding_window": 32,
            "global_head_dim": 32,
            "hidden_size_per_layer_input": 8,
            "vocab_size_per_layer_input": sizes["vocab_size"],
        }
        vision |= {"num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2}
        config = transformers.Gemma4Config(text_config=text | shapes, vision_config=vision)
        return transformers.Gemma4ForConditionalGeneration(config)
    if architecture == "llama":
        rope = {"rope_type": "llama3", "rope_theta": 5e5, "factor": 32.0, "low_freq_factor": 1.0}
        rope |= {"high_freq_factor": 4.0, "original_max_position_embeddings": 512}
        sizes = sizes | {"rope_parameters": rope, "tie_word_embeddings": True}
    config = transformers.AutoConfig.for_model(architecture, **sizes | shapes)
    return transformers.AutoModelForCausalLM.from_config(config)


def build(architecture, folder, published=False):
    torch.manual_seed(0)
    tokenizer = _tokenizer()
    tokenizer.save_pretrained(folder)
    shapes = PUBLISHED[architecture] | {"hidden_size": 48} if published else {}
    _network(architecture, SIZES | {"vocab_size": len(tokenizer)}, shapes).save_pretrained(folder)
    return folder
