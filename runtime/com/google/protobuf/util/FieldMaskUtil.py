"""`com.google.protobuf.util.FieldMaskUtil` and its static members."""

from jproto._util.field_masks import FieldMaskUtil as FieldMaskUtil
from jproto._util.mask_merging import MergeOptions as MergeOptions
from jproto._util.mask_merging import TrimOptions as TrimOptions

fromFieldNumbers = FieldMaskUtil.fromFieldNumbers
fromJsonString = FieldMaskUtil.fromJsonString
fromString = FieldMaskUtil.fromString
fromStringList = FieldMaskUtil.fromStringList
intersection = FieldMaskUtil.intersection
isValid = FieldMaskUtil.isValid
merge = FieldMaskUtil.merge
normalize = FieldMaskUtil.normalize
subtract = FieldMaskUtil.subtract
toJsonString = FieldMaskUtil.toJsonString
toString = FieldMaskUtil.toString
trim = FieldMaskUtil.trim
union = FieldMaskUtil.union
