"""The protoc plugin: link descriptors, settle names, render templates.

PYTEST_DONT_REWRITE: pytest would warn of this package if it were imported first.
"""
