"""grpc-java's interop client passes with our server all that it passes with Java's."""

import official_interop
import pytest
from official_interop import CASES, FAILING_IN_JAVA, NEEDING_THE_CLOUD

pytestmark = pytest.mark.toolchain


def failures(java, cases, port):
    results = {case: java.failure(case, port) for case in cases}
    return {case: trace for case, trace in results.items() if trace is not None}


# One test, so that parallel runs too start one JVM.
def test_every_case_that_needs_no_cloud():
    official_interop.add_bindings()
    from official_service import services

    with official_interop.java() as java:
        assert sorted(java.cases) == sorted(CASES + FAILING_IN_JAVA + NEEDING_THE_CLOUD)
        with_java = failures(java, CASES + FAILING_IN_JAVA, java.port)
        assert list(with_java) == FAILING_IN_JAVA, with_java
        with official_interop.serving(*services()) as port:
            with_ours = failures(java, CASES, port)
        assert not with_ours, "\n".join(map(": ".join, with_ours.items()))
