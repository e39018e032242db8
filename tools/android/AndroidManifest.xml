<?xml version="1.0" encoding="utf-8"?>
<!-- The packager adds the versions, and makes the icons and SplashTheme because FyneApp.toml has [Splash]. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.firstlight">
	<application
		android:label="First Light"
		android:debuggable="false"
		android:icon="@mipmap/ic_launcher"
		android:roundIcon="@mipmap/ic_launcher_round">
		<!-- Android makes the activity again for any change that is not listed, such as a keyboard being plugged in. -->
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:label="First Light"
			android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|fontScale|density|layoutDirection|colorMode|fontWeightAdjustment|grammaticalGender"
			android:exported="true"
			android:theme="@style/SplashTheme">
			<meta-data android:name="android.app.lib_name" android:value="firstlight" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
