"""`MoreExecutors` and its static members."""

from jproto._jdk.executors import MoreExecutors as MoreExecutors

directExecutor = MoreExecutors.directExecutor
listeningDecorator = MoreExecutors.listeningDecorator
