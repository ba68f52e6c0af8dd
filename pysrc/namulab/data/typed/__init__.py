"""Lists, counts and small tables as a learner types them."""
