# isort: skip_file
from .PluginProtos import PluginProtos as PluginProtos
