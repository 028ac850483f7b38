"""The app's own Kotlin, Java, Dart, JavaScript and C#: what it reads, and where that goes."""
