"""`com.google.common.truth.Correspondence` and its static members."""

from jproto._truth.correspondence import Correspondence as Correspondence

from_ = Correspondence.from_
tolerance = Correspondence.tolerance
transforming = Correspondence.transforming
