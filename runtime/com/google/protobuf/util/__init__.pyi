# isort: skip_file
from .JsonFormat import JsonFormat as JsonFormat
