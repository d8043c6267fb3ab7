"""Tables, their seats and the games played at them."""
