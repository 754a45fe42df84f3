"""`io.grpc.BindableService`."""

from jproto._grpc.api.services import BindableService as BindableService
