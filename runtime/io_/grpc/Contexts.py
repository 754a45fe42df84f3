"""`io.grpc.Contexts`."""

from jproto._grpc.api.interceptors import Contexts as Contexts

interceptCall = Contexts.interceptCall
statusFromCancelled = Contexts.statusFromCancelled
