print("<class 'models.User'>")
