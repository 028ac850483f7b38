"""On-demand taint analysis: from each access found, follow its data to the sinks that it reaches."""

from smallprint.extractors.android.taint.tracer import DexTracer, TaintBudget
from smallprint.extractors.android.taint.values import DexLeak

__all__ = ["DexLeak", "DexTracer", "TaintBudget"]
