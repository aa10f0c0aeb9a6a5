"""sys.stdout and sys.stderr. What is written to the second is dropped, as it is no part of a run's result."""

from _model import write_text
from _streams import standard_stream

stdout = standard_stream("<stdout>", write_text)
stderr = standard_stream("<stderr>", len)
