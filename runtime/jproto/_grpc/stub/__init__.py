"""`io.grpc.stub`: observers, iterators and futures on top of calls."""
