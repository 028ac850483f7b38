"""Loading any causal language model so that it can be asked the heading question, and asking it."""

from collections.abc import Sequence

import torch
from jinja2 import TemplateError
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from smallprint.extractors.policy.llm.chunks import MAX_TOKENS
from smallprint.extractors.policy.llm.headings import Chunk, heading_messages
from smallprint.extractors.policy.llm.prompts import Message
from smallprint.lab.preference.replies import Reply
from smallprint.plumbing.errors import InputError, SmallprintError

_SHORTEST_CONTEXT = 2 * MAX_TOKENS

# Both are saved with the tuned model, so that a server asks it as it was trained.
_PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}{{ message.role + ':\\n' + message.content }}"
    "{{ eos_token if message.role == 'assistant' else '\\n\\n' }}{% endfor %}"
    "{{ 'assistant:\\n' if add_generation_prompt else '' }}"
)
_SYSTEM_AS_USER = (
    "{% if messages[0].role == 'system' %}{% set messages = "
    "[{'role': 'user', 'content': messages[0].content + '\\n\\n' + messages[1].content}] + messages[2:] %}{% endif %}"
)


def has_gpu() -> bool:
    if torch.cuda.device_count() > 1:
        raise SmallprintError("tuning uses one GPU; name it, as in CUDA_VISIBLE_DEVICES=0")
    return bool(torch.cuda.is_available())


def precision() -> torch.dtype:
    is_native = has_gpu() and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if is_native else torch.float32


def load_model(base: str) -> PreTrainedModel:
    try:
        config = AutoConfig.from_pretrained(base, trust_remote_code=False)
        if any(name.endswith(("ForMaskedLM", "Model")) and "LMHead" not in name for name in config.architectures or ()):
            raise InputError(base, f"is a {config.architectures[0]}, not a causal language model")
        model = AutoModelForCausalLM.from_pretrained(base, dtype=precision(), trust_remote_code=False)
    except (OSError, ValueError, SafetensorError) as error:
        raise _unloadable(base, error) from error
    if (context_of(model) or _SHORTEST_CONTEXT) < _SHORTEST_CONTEXT:
        raise InputError(base, f"reads {context_of(model)} tokens; a chunk and its reply need {_SHORTEST_CONTEXT}")
    return model.to("cuda" if has_gpu() else "cpu").eval()


def load_tokenizer(base: str) -> PreTrainedTokenizerBase:
    try:
        tokenizer = AutoTokenizer.from_pretrained(base, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise _unloadable(base, error) from error
    if tokenizer.eos_token is None:
        raise InputError(base, "has no token that ends a reply, so it is not a causal language model")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    tokenizer.chat_template = tokenizer.chat_template or _PLAIN_TEMPLATE
    if not _shows_the_instruction(tokenizer):
        tokenizer.chat_template = _SYSTEM_AS_USER + tokenizer.get_chat_template()
    if not _shows_the_instruction(tokenizer):
        raise InputError(base, "has a chat template that cannot render an instruction and a user's message")
    return tokenizer


def context_of(model: PreTrainedModel) -> int | None:
    return getattr(model.config.get_text_config(), "max_position_embeddings", None)


def generate(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, conversations: Sequence[list[Message]], limit: int
) -> list[Reply]:
    """Greedy replies, as at temperature 0. One for which the model's context has no room counts as cut off."""
    prompts = tokenizer.apply_chat_template(list(conversations), add_generation_prompt=True, return_dict=False)
    context = context_of(model)
    fitting = {n: prompt for n, prompt in enumerate(prompts) if context is None or len(prompt) + limit <= context}
    replies = [Reply("", is_whole=False)] * len(prompts)
    if not fitting:
        return replies
    batch = tokenizer.pad({"input_ids": list(fitting.values())}, padding_side="left", return_tensors="pt")
    stated = model.generation_config.eos_token_id
    ends = {tokenizer.eos_token_id, *(stated if isinstance(stated, list) else [stated])} - {None}
    written = model.generate(
        **batch.to(model.device),
        max_new_tokens=limit,
        do_sample=False,
        num_beams=1,
        repetition_penalty=1.0,
        use_cache=True,
        eos_token_id=sorted(ends),
        pad_token_id=tokenizer.pad_token_id,
    )
    for number, tokens in zip(fitting, written[:, batch["input_ids"].shape[1] :].tolist(), strict=True):
        length = next((n for n, token in enumerate(tokens) if token in ends), len(tokens))
        replies[number] = Reply(tokenizer.decode(tokens[:length], skip_special_tokens=True), length < len(tokens))
    return replies


def _shows_the_instruction(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Some templates refuse a system message, and some drop it."""
    messages = heading_messages(Chunk(0, ("Contact us",)))
    try:
        return messages[0]["content"] in tokenizer.apply_chat_template(messages, tokenize=False)
    except TemplateError:
        return False


def _unloadable(base: str, error: Exception) -> InputError:
    cause = str(error).strip().partition("\n")[0]
    return InputError(base, f"is no causal language model in a folder, nor one that could be downloaded ({cause})")
