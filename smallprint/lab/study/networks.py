"""The two neural families. Each turns texts into token ids, and a padded batch of ids into a vector per text."""

import os
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from smallprint.lab.study.words import words
from smallprint.plumbing.errors import InputError

LONGEST = 512  # tokens read of a text
_PADDING, _UNKNOWN = 0, 1


class BiLstm(nn.Module):
    """Embeddings learned from scratch, one LSTM each way, and each feature's maximum over the text."""

    padding = _PADDING
    learning_rate = 1e-2
    size = 64

    def __init__(self, training_texts: Sequence[str], categories: int) -> None:
        super().__init__()
        counts = Counter(word for text in training_texts for word in words(text))
        known = [word for word, times in counts.items() if times > 1]  # the others teach it the unknown word
        self._ids = {word: number for number, word in enumerate(known, start=_UNKNOWN + 1)}
        self.embedding = nn.Embedding(len(known) + 2, self.size)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.onward = nn.LSTM(self.size, self.size, batch_first=True)
        self.backward = nn.LSTM(self.size, self.size, batch_first=True)
        self.dropout = nn.Dropout(0.3)
        self.head = nn.Linear(2 * self.size, categories)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [[self._ids.get(word, _UNKNOWN) for word in words(text)[:LONGEST]] for text in texts]

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        # Reversing each text by hand keeps padding out of both directions, and is quicker on a CPU than packing.
        places = torch.arange(ids.shape[1], device=ids.device)
        reverse = (mask.sum(1, keepdim=True) - 1 - places).clamp(min=0)
        vectors = self.dropout(self.embedding(ids))
        mirrored = vectors.gather(1, reverse[..., None].expand_as(vectors))
        states = torch.cat([self.onward(vectors)[0], self.backward(mirrored)[0]], dim=2)
        return self.head(self.dropout(states.masked_fill(~mask[..., None], -1).max(1).values))


class BertClassifier(nn.Module):
    """Any BERT-family model, with all its weights free, and a linear layer on the mean of its tokens."""

    def __init__(self, name: str, categories: int) -> None:
        import transformers

        super().__init__()
        if name.startswith(("/", ".")) and not os.path.isdir(name):  # noqa: PTH112 - Path's raises on a long name
            raise InputError(name, "is not a folder; --encoder needs a model's folder, or its name on Hugging Face")
        transformers.logging.set_verbosity_error()  # it would list the unused weights for each standard
        transformers.logging.disable_progress_bar()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            self.body = transformers.AutoModel.from_pretrained(name, trust_remote_code=False).float()
        except Exception as error:  # the hub, the network and each file format have errors of their own
            cause = str(error).strip().partition("\n")[0]
            raise InputError(name, f"cannot be loaded as an encoder: {cause}") from error
        config = self.body.config
        if config.is_encoder_decoder or self._tokenizer.mask_token is None:
            raise InputError(name, f"is a {config.model_type} model; --encoder needs one of the BERT family")
        if len(self._tokenizer) <= len(self._tokenizer.all_special_ids):
            raise InputError(name, "has no vocabulary; save the tokenizer beside the model")
        self.padding = self._tokenizer.pad_token_id
        # RoBERTa's positions start at 2.
        positions = getattr(config, "max_position_embeddings", LONGEST + 2) - 2
        self._longest = min(LONGEST, self._tokenizer.model_max_length, positions)
        # BERT-base's usual 3e-5, and more for narrower models, which barely move at that.
        self.learning_rate = 3e-5 * (768 / max(config.hidden_size, 128)) ** 1.5
        self.head = nn.Linear(config.hidden_size, categories)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        return self._tokenizer(list(texts), truncation=True, max_length=self._longest)["input_ids"]

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        states = self.body(input_ids=ids, attention_mask=mask.long()).last_hidden_state
        return self.head((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
