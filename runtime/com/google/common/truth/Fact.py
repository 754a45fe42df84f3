"""`com.google.common.truth.Fact` and its static members."""

from jproto._truth.failures import Fact as Fact

fact = Fact.fact
simpleFact = Fact.simpleFact
