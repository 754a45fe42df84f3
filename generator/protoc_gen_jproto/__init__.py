"""The protoc plugin: link descriptors, settle names, render templates."""
