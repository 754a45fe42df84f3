# isort: skip_file
from .Attributes import Attributes as Attributes
from .BindableService import BindableService as BindableService
from .CallCredentials import CallCredentials as CallCredentials
from .CallOptions import CallOptions as CallOptions
from .Channel import Channel as Channel
from .ChannelCredentials import ChannelCredentials as ChannelCredentials
from .ClientCall import ClientCall as ClientCall
from .ClientInterceptor import ClientInterceptor as ClientInterceptor
from .ClientInterceptors import ClientInterceptors as ClientInterceptors
from .CompositeCallCredentials import (
    CompositeCallCredentials as CompositeCallCredentials,
)
from .CompositeChannelCredentials import (
    CompositeChannelCredentials as CompositeChannelCredentials,
)
from .ConnectivityState import ConnectivityState as ConnectivityState
from .Context import Context as Context
from .Contexts import Contexts as Contexts
from .Deadline import Deadline as Deadline
from .ForwardingClientCall import ForwardingClientCall as ForwardingClientCall
from .ForwardingClientCallListener import (
    ForwardingClientCallListener as ForwardingClientCallListener,
)
from .ForwardingServerCall import ForwardingServerCall as ForwardingServerCall
from .ForwardingServerCallListener import (
    ForwardingServerCallListener as ForwardingServerCallListener,
)
from .Grpc import Grpc as Grpc
from .InsecureChannelCredentials import (
    InsecureChannelCredentials as InsecureChannelCredentials,
)
from .InsecureServerCredentials import (
    InsecureServerCredentials as InsecureServerCredentials,
)
from .ManagedChannel import ManagedChannel as ManagedChannel
from .ManagedChannelBuilder import ManagedChannelBuilder as ManagedChannelBuilder
from .Metadata import Metadata as Metadata
from .MethodDescriptor import MethodDescriptor as MethodDescriptor
from .SecurityLevel import SecurityLevel as SecurityLevel
from .Server import Server as Server
from .ServerBuilder import ServerBuilder as ServerBuilder
from .ServerCall import ServerCall as ServerCall
from .ServerCallHandler import ServerCallHandler as ServerCallHandler
from .ServerCredentials import ServerCredentials as ServerCredentials
from .ServerInterceptor import ServerInterceptor as ServerInterceptor
from .ServerInterceptors import ServerInterceptors as ServerInterceptors
from .ServerMethodDefinition import ServerMethodDefinition as ServerMethodDefinition
from .ServerServiceDefinition import ServerServiceDefinition as ServerServiceDefinition
from .ServiceDescriptor import ServiceDescriptor as ServiceDescriptor
from .Status import Status as Status
from .StatusException import StatusException as StatusException
from .StatusRuntimeException import StatusRuntimeException as StatusRuntimeException
from .TlsChannelCredentials import TlsChannelCredentials as TlsChannelCredentials
from .TlsServerCredentials import TlsServerCredentials as TlsServerCredentials
