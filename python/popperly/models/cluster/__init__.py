"""One local model on many processes, under `accelerate launch`.

The first process alone runs the command and owns its files. Every process, that one too, holds
a copy of the model and answers requests. So there is nothing to merge, machines need no shared
disk, and a run resumes on any number of processes.
"""
