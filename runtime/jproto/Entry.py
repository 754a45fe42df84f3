"""`Entry` and its static members."""

from jproto._java.map_views import Entry as Entry

comparingByKey = Entry.comparingByKey
comparingByValue = Entry.comparingByValue
