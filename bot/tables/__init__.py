"""Tables: their pure steps, and the service that commits and times them."""
